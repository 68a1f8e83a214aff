Feature: Corruption
  Source: Corruption

  Rule: Corruption builds up, and the text gives it no numbers
    It marks how far evil has got into a soul. There is no printed start, step or ceiling.

    @clause:corruption.builds @for:corruption
    Scenario: Corruption is cumulative
      Then the verdict says: Corruption builds up until it is burnt off, by amounts that the DM sets
