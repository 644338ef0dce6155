export const ACCESS = {
  'allowed.numberBetween': '{least}から{most}までの数',
};
