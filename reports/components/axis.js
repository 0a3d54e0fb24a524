/** An axis that spans the values, and zero if asked, with round ticks. `at` gives a value's place, in %. */
export function axisFor(values, withZero = true) {
	const known = values.filter(Number.isFinite);
	if (withZero || !known.length) known.push(0);
	const least = Math.min(...known);
	const span = Math.max(...known) - least || 1;
	const power = 10 ** Math.floor(Math.log10(span / 7));
	const step = power * [1, 2, 5, 10].find((factor) => factor * power >= span / 7);
	const first = Math.ceil(least / step);
	const length = Math.floor((least + span) / step) - first + 1;
	return {
		ticks: Array.from({ length }, (_, i) => +((first + i) * step).toPrecision(6)),
		at: (value) => (100 * (value - least)) / span
	};
}
