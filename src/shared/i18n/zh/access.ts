export const ACCESS = {
  'allowed.numberBetween': '介于 {least} 和 {most} 之间的数',
};
