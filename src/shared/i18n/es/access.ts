export const ACCESS = {
  'allowed.numberBetween': 'un número de {least} a {most}',
};
