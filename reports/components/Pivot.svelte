<!--
A Sheet from long rows: one line for each `key`, one column for each metric. Rows have metric_label,
metric_position, estimate and decimals, and may have noise_floor, p_value and n.
-->
<script>
	import Sheet from './Sheet.svelte';
	import { firstOfEach, grouped } from './rows.js';

	export let rows;
	export let key;
	export let labelHeading;

	const columnsOf = ({ metric_position: place, metric_label: label }) => [
		[`${place}_estimate`, label, 'three'],
		[`${place}_floor`, `${label} floor`, 'three'],
		[`${place}_p`, 'p', 'pValue']
	];
	const cellsOf = ({ metric_position: place, estimate, noise_floor, p_value, decimals }) => ({
		[`${place}_estimate`]: estimate,
		[`${place}_estimate_decimals`]: decimals,
		[`${place}_floor`]: noise_floor,
		[`${place}_floor_decimals`]: decimals,
		[`${place}_p`]: p_value
	});

	$: metrics = firstOfEach(rows, 'metric_position').sort((a, b) => a.metric_position - b.metric_position);
	$: columns = [['n', 'n', 'count'], ...metrics.flatMap(columnsOf)];
	$: lines = grouped(rows, key).map(([, cells]) => Object.assign({}, cells[0], ...cells.map(cellsOf)));
</script>

<Sheet rows={lines} {columns} {labelHeading} />
