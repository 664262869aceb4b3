import type { ComponentChildren } from "preact";

interface Props {
  heads: readonly string[];
  /** The first cell of a row names it. */
  rows: readonly (readonly ComponentChildren[])[];
  /** Whether the cells are sentences, not numbers. */
  wordy?: boolean;
}

export function DataTable({ heads, rows, wordy }: Props) {
  return (
    <table class={wordy ? undefined : "numbers"}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
