format: 1
book: 9e
title: An intercepted character may hold back
why: The text says only that an interceptor makes closing difficult, and not that the character must engage it.
reading_of: engage.intercepted
rulings:
  - id: interception-spares-the-move
    title: An intercepted character may hold back
    replaces: engage.intercepted
    then: ["the verdict says: the character may engage the interceptor instead, or hold back and keep the move"]
    examples:
      - ask: engage --intercepted
        expect: {allowed: true}
      - ask: engage --intercepted
