<!-- For those who chose each option, the share of each option among their simulated answers. -->
<script>
	import { count, percent } from './format.js';
	import { firstOfEach, grouped } from './rows.js';

	export let rows;

	$: options = firstOfEach(rows, 'simulated_position');
</script>

<div class="sheet">
	<table>
		<thead>
			<tr>
				<th>The person chose ↓, their simulation →</th>
				{#each options as option}<th class="number">{option.simulated_label}</th>{/each}
				<th class="number">n</th>
			</tr>
		</thead>
		<tbody>
			{#each grouped(rows, 'human_position') as [position, cells]}
				<tr>
					<th scope="row">{cells[0].human_label}</th>
					{#each cells as { share, simulated_position }}
						<td
							class="number"
							class:same={simulated_position === position}
							style:background="color-mix(in srgb, var(--simulated) {45 * (share ?? 0)}%, transparent)"
						>
							{percent(share)}
						</td>
					{/each}
					<td class="number">{count(cells[0].n)}</td>
				</tr>
			{/each}
		</tbody>
	</table>
</div>

<style>
	.same {
		font-weight: 700;
	}
</style>
