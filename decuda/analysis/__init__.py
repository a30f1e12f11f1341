"""What each kernel does, for every target. Nothing here changes the IR; `facts.analyse` is the way in."""
