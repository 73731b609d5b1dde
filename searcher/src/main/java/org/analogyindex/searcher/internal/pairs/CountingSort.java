package org.analogyindex.searcher.internal.pairs;

import java.util.function.IntUnaryOperator;

/**
 * Numbers in the order of their small keys. Those with one key keep the order that they had.
 *
 * @param starts where each key's numbers start in {@code sorted}, and last its length
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record CountingSort(int[] sorted, int[] starts) {
    /** Sorts the {@code size} numbers that {@code numberAt} gives, whose keys are from 0 to {@code keys - 1}. */
    public static CountingSort of(int size, IntUnaryOperator numberAt, int keys, IntUnaryOperator keyOf) {
        int[] starts = new int[keys + 1];
        for (int i = 0; i < size; i++) {
            starts[keyOf.applyAsInt(numberAt.applyAsInt(i))]++;
        }
        for (int key = 1; key <= keys; key++) {
            starts[key] += starts[key - 1];
        }
        int[] sorted = new int[size];
        for (int i = size - 1; i >= 0; i--) {
            int number = numberAt.applyAsInt(i);
            sorted[--starts[keyOf.applyAsInt(number)]] = number;
        }
        return new CountingSort(sorted, starts);
    }
}
