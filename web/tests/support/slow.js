/** The options of a long test, which `scripts/test --quick` leaves out. */
export const slow = { skip: Boolean(process.env.QUICK) && "too long for --quick" };
