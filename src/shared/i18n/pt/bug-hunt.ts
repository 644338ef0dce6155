export const BUG_HUNT = {};
