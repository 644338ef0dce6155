export const ACCESS = {
  'allowed.numberBetween': 'число от {least} до {most}',
};
