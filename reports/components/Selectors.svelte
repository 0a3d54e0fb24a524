<script>
	import { select } from './selection.js';

	export let selection;

	$: ({ studies, outcomes, arms, study, outcome, arm } = selection);
	$: formats = arms.filter((each) => each.model === arm.model);
	// Each model stands for its arm in the selected format, so that changing model keeps the format.
	$: models = [...new Set(arms.map((each) => each.model))].map((model) => {
		const own = arms.filter((each) => each.model === model);
		return own.find((each) => each.format === arm.format) ?? own[0];
	});
	$: selectors = [
		{ name: 'Study', key: 'study', text: 'title', rows: studies, current: study },
		{ name: 'Outcome', key: 'outcome', text: 'label', rows: outcomes, current: outcome },
		{ name: 'Model', key: 'arm', text: 'model_label', rows: models, current: arm },
		{ name: 'Format', key: 'arm', text: 'format_label', rows: formats, current: arm }
	];
</script>

<form>
	{#each selectors as { name, key, text, rows, current }}
		<label>
			<span>{name}</span>
			<select
				name={name.toLowerCase()}
				disabled={rows.length < 2}
				on:change={(event) => select(key, event.target.value)}
			>
				{#each rows as row (row[key])}
					<option value={row[key]} selected={row[key] === current[key]}>{row[text]}</option>
				{:else}
					<option>None yet</option>
				{/each}
			</select>
		</label>
	{/each}
</form>

<style>
	form {
		display: grid;
		grid-template-columns: 3fr 2fr 3fr 2fr;
		gap: 0.3rem 0.8rem;
		padding-block: 0.4rem 0.6rem;
	}
	label {
		min-width: 0;
	}
	span {
		font-size: 0.72rem;
		font-weight: 600;
		color: var(--muted);
	}
	select {
		display: block;
		width: 100%;
		height: 2rem;
		padding-inline: 0.3rem;
		appearance: auto;
		border: 1px solid #b6bfcc;
		border-radius: 0.3rem;
		background: white;
		font-size: 0.9rem;
		text-overflow: ellipsis;
	}
	select:disabled {
		appearance: none;
		opacity: 1;
		border-color: var(--rule);
		background: none;
	}
	@media (max-width: 40rem) {
		form {
			grid-template-columns: 1fr 1fr;
		}
	}
</style>
