format: 1
book: srd35
title: An overrun does not provoke
why: The table of actions says that an overrun provokes no attack of opportunity, though the rule's own steps say that it does.
reading_of: overrun.provokes
rulings:
  - id: overrun-does-not-provoke
    replaces: overrun.provokes
    then: [no attack of opportunity is provoked, "the verdict says: It provokes no attack of opportunity"]
    questions: overrun
    examples:
      - ask: overrun
        expect: {verdict: provokes no attack}
