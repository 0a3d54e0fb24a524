<!-- A row's readable name, tagged if a script generated its answers. -->
<script>
	export let row;
</script>

{row.label}
{#if row.is_synthetic}<span class="tag">generated</span>{/if}
