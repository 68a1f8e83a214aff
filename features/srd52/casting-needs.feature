Feature: What a named spell takes to cast
  Source: Spells > Spell Descriptions

  @entry:spell-components @for:cast
  Rule: More materials have a price in this revision

    @clause:casting.costly-now
    Scenario: This spell has a material with a price, or one that it consumes
      Given the spell that is cast is Bless, Chromatic Orb, Gentle Repose, Summon Dragon or True Strike
      Then the material has a price or is consumed

    @clause:casting.in-hand
    Scenario Outline: <spell> needs <thing>
      Given the spell that is cast is <spell>
      Then "cast.costly" is set aside
      And note: No other focus or pouch will do.

      Examples:
        | spell       | thing                                       |
        | Bless       | a holy symbol worth at least 5 GP           |
        | True Strike | a weapon that its caster is proficient with |

    @clause:casting.held
    Scenario: The material is what the caster already holds
      Given "casting.in-hand" applies
      And the character is holding a spellcasting focus or the spell that is cast is True Strike
      Then "cast.hand" is set aside

    Scenario Outline: Materials that are dear now, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | result                                  |
        | Bless         | the material has a price or is consumed |
        | Chromatic Orb | the material has a price or is consumed |
        | Gentle Repose | the material has a price or is consumed |
        | Summon Dragon | the material has a price or is consumed |
        | True Strike   | the material has a price or is consumed |
        | Bless         | "cast.costly" does not apply            |
        | True Strike   | "cast.costly" does not apply            |

    Scenario Outline: Materials that are dear now
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | situation                                                                       | result            |
        | Bless         | the attacker has no free hand and the character is holding a spellcasting focus | it is allowed     |
        | Bless         | the attacker has no free hand                                                   | it is not allowed |
        | True Strike   | the attacker has no free hand                                                   | it is allowed     |
        | Chromatic Orb | the attacker has no free hand and the character is holding a spellcasting focus | it is not allowed |

  @entry:bestow-curse,major-image @for:cast,concentration
  Rule: A high slot frees two spells of concentration

    @clause:casting.freed @replaces
    Scenario Outline: <spell> needs no concentration from a level <level> slot up
      Given the spell that is cast is <spell>
      And the slot's level is given and the slot's level is at least <level>
      Then the spell needs no concentration
      And the verdict says: with that slot it needs no concentration

      Examples:
        | spell        | level |
        | Bestow Curse | 5     |
        | Major Image  | 4     |

    Scenario Outline: No need to hold it, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then "casting.concentration" applies

      Examples:
        | spell        |
        | Bestow Curse |
        | Major Image  |

    Scenario Outline: No need to hold it
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation      | result                                        |
        | Bestow Curse | a level 5 slot | "casting.concentration" does not apply        |
        | Bestow Curse | a level 5 slot | the verdict includes "needs no concentration" |
        | Bestow Curse | a level 4 slot | "casting.concentration" applies               |
        | Major Image  | a level 4 slot | "casting.concentration" does not apply        |
        | Major Image  | a level 4 slot | the verdict includes "needs no concentration" |
        | Major Image  | a level 3 slot | "casting.concentration" applies               |
        | Haste        | a level 6 slot | "casting.concentration" applies               |

  @entry:geas @for:cast,save
  Rule: Geas needs to be understood

    @clause:casting.understood
    Scenario Outline: <spell> must be understood
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell | remark                                                            |
        | Geas  | a creature that cannot understand the command saves automatically |

    Scenario Outline: Too foreign
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell     | result                              |
        | Geas      | "casting.understood.geas" applies   |
        | Fire Bolt | "casting.understood" does not apply |

  @entry:mass-suggestion,suggestion @for:cast
  Rule: A suggestion must be understood

    @clause:casting.suggest @replaces
    Scenario: Suggestion and Mass Suggestion have limits of their own
      Given the spell that is cast is Suggestion or Mass Suggestion
      Then the verdict says: a target must hear and understand it, and it must sound achievable and not plainly damage the target or its allies

    Scenario Outline: Suggesting
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                     |
        | Suggestion      | the verdict includes "hear and understand" |
        | Mass Suggestion | the verdict includes "hear and understand" |
        | Bless           | "casting.suggest" does not apply           |
