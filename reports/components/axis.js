/** An axis with round ticks that spans the values and zero. `at` gives a value's place, in %. */
export function axisFor(values) {
	const known = [0, ...values.filter(Number.isFinite)];
	const [least, most] = [Math.min(...known), Math.max(...known)];
	const rough = (most - least || 1) / 5;
	const power = 10 ** Math.floor(Math.log10(rough));
	const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
	const first = Math.floor(least / step);
	const steps = Math.max(Math.ceil(most / step) - first, 1);
	return {
		ticks: Array.from({ length: steps + 1 }, (_, i) => +((first + i) * step).toPrecision(6)),
		at: (value) => (100 * (value / step - first)) / steps
	};
}
