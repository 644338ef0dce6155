export const ACCESS = {
  'allowed.numberBetween': '{least} से {most} तक की संख्या',
};
