Feature: Creatures' defenses
  Source: Monsters

  @entry:rakshasa
  Rule: The Rakshasa's weakness

    @clause:rakshasa-vulnerable @replaces @for:damage
    Scenario: The Rakshasa is vulnerable to some piercing weapons
      Given the target is a Rakshasa
      And piercing damage
      And the target is not vulnerable
      Then the verdict says: a Rakshasa takes double from a piercing weapon whose wielder is under Bless, and that is not counted

    Scenario Outline: A thrust at a fiend
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "rakshasa-vulnerable" <applies>

      Examples:
        | situation                                                                 | applies        |
        | the target is a Rakshasa and piercing damage                              | applies        |
        | the target is a Rakshasa and slashing damage                              | does not apply |
        | the target is a Wolf and piercing damage                                  | does not apply |
        | the target is a Rakshasa and piercing damage and the target is vulnerable | does not apply |
