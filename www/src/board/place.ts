/** Places on a board, measured in cells from its top left corner. */

/** Whole numbers name a cell. Where a pointer is, is a fraction. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export const cellOf = ({ row, col }: Place): Place => ({
  row: Math.floor(row),
  col: Math.floor(col),
});
export const contains = ({ rows, cols }: Size, { row, col }: Place): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;
export const samePlace = (a?: Place, b?: Place): boolean => a?.row === b?.row && a?.col === b?.col;
export const sameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.cols === b.cols;

/** The cell of the board that is nearest to a cell. */
export const nearest = ({ rows, cols }: Size, { row, col }: Place): Place => ({
  row: Math.max(0, Math.min(row, rows - 1)),
  col: Math.max(0, Math.min(col, cols - 1)),
});
