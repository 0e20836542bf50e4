/** A wide screen is read from across the room and cannot be scrolled. Anything else is held in a hand. */
export const isWall = (width: number, height: number): boolean => width > height && width >= 760 && height >= 480;
