<!-- A verdict as a word and a sign, so that colour is never the only cue. -->
<script>
	export let row;

	const SIGNS = { holds: '✓', departs: '✕', weak: '–', open: '○', unclear: '?', blank: '·' };
</script>

<span class={row.tone} title="{row.headline}: {row.evidence}.">{SIGNS[row.tone]} {row.verdict_label}</span>

<style>
	span {
		display: block;
		padding: 0.25rem 0.3rem;
		border-radius: 0.2rem;
		font-size: 0.78rem;
		font-weight: 500;
		text-align: center;
		white-space: nowrap;
	}
	.holds {
		background: #bfe8dc;
		color: #064434;
	}
	.departs {
		background: #a8324a;
		color: white;
	}
	.weak {
		background: #f6dfe3;
		color: #6d1a2b;
	}
	.open {
		background: #e2e6ec;
		color: #303844;
	}
	.unclear {
		background: #fbefd3;
		color: #5c4300;
	}
	.blank {
		background: #f6f7f9;
		color: var(--muted);
	}
</style>
