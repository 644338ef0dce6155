export const ACCESS = {
  'allowed.numberBetween': 'عدد من {least} إلى {most}',
};
