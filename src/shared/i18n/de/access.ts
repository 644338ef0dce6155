export const ACCESS = {
  'allowed.numberBetween': 'eine Zahl von {least} bis {most}',
};
