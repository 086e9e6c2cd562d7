// @socratic-task A field is an array of equally long lines of text, with "~" for water
// and "." for land. Squares of water form one pond when they touch along a side. Write
// pondSize(field, row, column), which returns the number of squares in the pond at
// that spot, or 0 on land. Rows and columns count from 0.

export function pondSize(field, row, column) {
  // Your code goes here.
}
