package org.analogyindex.research.internal.grammar;

import java.util.List;

/**
 * Keeps each of some shortcuts near chance on a growing set of two-way choices. Far below chance is as bad as far
 * above, since the opposite of that shortcut would win.
 */
final class Balance<Q> {
    /** Hardly an item leaves every shortcut undecided. So that a set can start, it may have the leads of one of this size. */
    private static final int LEAST_SIZE = 30;

    private final List<Shortcut<Q>> shortcuts;

    /** For each shortcut, its right choices less its wrong ones. */
    private int[] leads;

    private int size;

    Balance(List<Shortcut<Q>> shortcuts) {
        this.shortcuts = shortcuts.stream().filter(Shortcut::isHeldDown).toList();
        leads = new int[this.shortcuts.size()];
    }

    /** Adds all of the items, or none if they would upset the balance. */
    boolean tryToAdd(List<Shortcut.Item<Q>> items) {
        int[] after = new int[leads.length];
        for (int i = 0; i < leads.length; i++) {
            after[i] = leads[i] + shortcuts.get(i).lead(items);
            if (Math.abs(after[i]) > 2 * shortcuts.get(i).tolerance() * Math.max(LEAST_SIZE, size + items.size())) {
                return false;
            }
        }
        leads = after;
        size += items.size();
        return true;
    }
}
