export const ACCESS = {
  'allowed.numberBetween': 'um número de {least} a {most}',
};
