format: 1
book: srd51
title: Death saves are rolled in secret
why: A common house rule, so that the party cannot tell how long it is safe to leave a friend lying there.
said:
  - death_save|death_saving_throw is (rolled|made|kept|done)
    secret|hidden|private|in_secret|secretly|privately|in_private|behind_screen (from_party|from_players)
  - (you|they|we|players|characters|pcs|everyone|anyone|gm|dm|i) roll|make|keep (their|your|all)
    death_save|death_saving_throw secret|hidden|in_secret|secretly|privately|in_private|behind_screen
  - (we_use|use) secret|hidden|private death_save|death_saving_throw
  - only gm|dm (and_player) see|know death_save|death_saving_throw (result|roll)
rulings:
  - id: secret-death-saves
    title: Death saves are rolled in secret
    then: "the verdict says: the roll and the count are kept secret from the rest of the party"
    questions: death-save
    examples:
      - ask: death-save --natural 12
        expect: {successes: 1, verdict: kept secret}
