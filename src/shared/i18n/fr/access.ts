export const ACCESS = {
  'allowed.numberBetween': 'un nombre de {least} à {most}',
};
