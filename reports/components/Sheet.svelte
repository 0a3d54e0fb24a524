<!-- A table with a row's `label` first, then `columns`, each [column, heading, format]. -->
<script>
	import { page } from '$app/stores';
	import { FORMATS } from './format.js';
	import { grouped } from './rows.js';

	export let rows;
	export let labelHeading;
	export let columns;

	const decimals = (row, column) => row[`${column}_decimals`] ?? row.decimals;

	$: filled = columns.filter(([column]) => rows.some((row) => row[column] != null));
</script>

<div class="sheet">
	<table>
		<thead>
			<tr>
				<th>{labelHeading}</th>
				{#each filled as [, heading, format]}<th class:number={format}>{heading}</th>{/each}
			</tr>
		</thead>
		{#each grouped(rows, 'heading') as [heading, members]}
			<tbody>
				{#if heading}<tr class="group"><th colspan={filled.length + 1}>{heading}</th></tr>{/if}
				{#each members as row}
					<tr
						class:selected={row.arm && row.arm === $page.data.arm?.arm}
						class:published={row.kind === 'published'}
					>
						<th scope="row">{row.label}</th>
						{#each filled as [column, , format]}
							<td class:number={format}>{FORMATS[format ?? 'text'](row[column], decimals(row, column))}</td>
						{/each}
					</tr>
				{/each}
			</tbody>
		{/each}
	</table>
</div>

<style>
	th[scope='row'],
	td:not(.number) {
		min-width: 9rem;
	}
	td.number {
		white-space: nowrap;
	}
	:is(th, td).number + :not(.number) {
		padding-left: 1.5rem;
	}
	.published {
		font-style: italic;
		color: var(--muted);
	}
</style>
