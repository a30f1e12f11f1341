int weight(int index) { return index + 1; }
