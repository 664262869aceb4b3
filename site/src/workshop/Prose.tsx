/** A paragraph in which `backticks` mark code. */
export const Prose = ({ text }: { text: string }) => (
  <p>{text.split("`").map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}</p>
);
