import { firstOfEach } from './rows.js';

// From Paul Tol's muted scheme: safe for colour-blind readers, and none is a series' colour.
const BLOCKS = ['#44aa99', '#999933', '#882255', '#332288', '#cc6677', '#117733', '#aa4499'];

export const blockColour = (row) => BLOCKS[(row.block_position - 1) % BLOCKS.length];

export const blockLegend = (rows, shape) =>
	firstOfEach(rows, 'block_position')
		.sort((a, b) => a.block_position - b.block_position)
		.map((row) => ({ name: row.block_label, colour: blockColour(row), shape }));
