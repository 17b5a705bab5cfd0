/** The script's global, as the benchmarks' page functions see it. */
declare const Masume: any;
