/** Set while the teacher's pause covers the screen. What plays by itself waits for it. */
export const held = { isOn: false };
