<!-- A Sheet from long rows: one line for each `key`, one column for each `measure`. -->
<script>
	import Sheet from './Sheet.svelte';
	import { firstOfEach, grouped } from './rows.js';

	export let rows;
	export let key;
	export let labelHeading;

	$: columns = firstOfEach(rows, 'measure_position')
		.sort((a, b) => a.measure_position - b.measure_position)
		.map((row) => [row.measure_position, row.measure, 'three']);
	$: lines = grouped(rows, key).map(([, cells]) => ({
		...cells[0],
		...Object.fromEntries(cells.map((cell) => [`${cell.measure_position}_decimals`, cell.decimals])),
		...Object.fromEntries(cells.map((cell) => [cell.measure_position, cell.estimate]))
	}));
</script>

<Sheet rows={lines} {columns} {labelHeading} />
