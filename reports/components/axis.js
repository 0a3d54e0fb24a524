/** An axis that spans the values and zero, with round ticks. `at` gives a value's place, in %. */
export function axisFor(values) {
	const known = [0, ...values.filter(Number.isFinite)];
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
