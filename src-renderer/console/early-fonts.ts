// Imported early: a page asks for a font only when it lays out text, and must then lay it out again.
const FACES = [400, 600, 700].map((weight) => `${weight} 1em Atkinson Hyperlegible Next`).concat('600 1em Fraunces');

export const fontsLoaded = Promise.allSettled(FACES.map((face) => document.fonts.load(face)));
