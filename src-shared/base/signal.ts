class Traceless {
  constructor(readonly message = '') {}
}
Object.setPrototypeOf(Traceless.prototype, Error.prototype);

/** An error that is thrown only to unwind. It takes no stack trace, which would cost more than most commands. */
export const Signal = Traceless as unknown as ErrorConstructor;
