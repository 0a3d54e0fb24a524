/** Rows gathered by a column, as [value, rows] in the order of first appearance. */
export function grouped(rows, column) {
	const groups = new Map();
	for (const row of rows) {
		if (!groups.has(row[column])) groups.set(row[column], []);
		groups.get(row[column]).push(row);
	}
	return [...groups];
}

/** The first row for each value of a column. */
export const firstOfEach = (rows, column) => grouped(rows, column).map(([, [first]]) => first);
