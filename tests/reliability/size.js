/** `npm run soak` runs these tests at full length; `npm test` runs them briefly. */
export const sized = (brief, long) => (process.env.SOAK ? long : brief);
