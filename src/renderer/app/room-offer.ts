/** The offer on the welcome leads through the PIN to the teacher's area, which then acts on it. */
export const roomOffer = { isAccepted: false };
