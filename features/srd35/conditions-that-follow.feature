Feature: One condition brings another
  Source: Conditions

  @entry:helpless,paralyzed,unconscious
  Rule: Who is helpless
    Source: Conditions > Helpless

    @clause:brings.helpless
    Scenario Outline: A paralyzed, unconscious, sleeping or bound <side> is helpless
      Given the <side> is paralyzed, unconscious, asleep or bound
      Then the <side> is helpless

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: Those at a foe's mercy
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state       | result       |
        | attacker | paralyzed   | helpless     |
        | attacker | unconscious | helpless     |
        | attacker | asleep      | helpless     |
        | attacker | bound       | helpless     |
        | attacker | dying       | helpless     |
        | attacker | petrified   | helpless     |
        | attacker | stunned     | not helpless |
        | attacker | pinned      | not helpless |
        | target   | paralyzed   | helpless     |
        | target   | unconscious | helpless     |
        | target   | asleep      | helpless     |
        | target   | bound       | helpless     |
        | target   | dying       | helpless     |
        | target   | petrified   | helpless     |
        | target   | stunned     | not helpless |
        | target   | pinned      | not helpless |

  @entry:dying,petrified
  Rule: The dying and the petrified are unconscious
    Source: Conditions > Dying; Petrified

    @clause:brings.unconscious
    Scenario Outline: A dying <side> is unconscious
      Given the <side> is dying
      And the <side> does not have Diehard
      Then the <side> is unconscious

      Examples:
        | side     |
        | attacker |
        | target   |

    @clause:brings.stone
    Scenario Outline: A petrified <side> counts as unconscious
      Given the <side> is petrified
      Then the <side> is unconscious

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: Out cold
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state     | result          |
        | attacker | dying     | unconscious     |
        | attacker | petrified | unconscious     |
        | attacker | disabled  | not unconscious |
        | target   | dying     | unconscious     |
        | target   | petrified | unconscious     |
        | target   | disabled  | not unconscious |

  @entry:stable
  Rule: The stable have not yet woken
    Source: Conditions > Stable

    @clause:brings.still-unconscious
    Scenario Outline: A stable <side> is still unconscious
      Given the <side> is stable
      And the <side> is not disabled
      And the <side> does not have Diehard
      Then the <side> is unconscious

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: Stable, until it wakes disabled
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state               | result          |
        | attacker | stable              | unconscious     |
        | attacker | stable and disabled | not unconscious |
        | target   | stable              | unconscious     |
        | target   | stable and disabled | not unconscious |

    Scenario Outline: Diehard may keep the fallen awake
      Given the <side> is <state>
      And the <side> has Diehard
      When I ask what state it is in
      Then the <side> is not unconscious

      Examples:
        | side     | state  |
        | attacker | stable |
        | attacker | dying  |
        | target   | stable |
        | target   | dying  |

  @entry:flat-footed
  Rule: The surprised are flat-footed
    Source: Combat I > Surprise

    @clause:brings.flat-footed
    Scenario Outline: A surprised <side> is flat-footed
      Given the <side> is surprised
      Then the <side> is flat-footed

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: Caught unaware
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state     | result          |
        | attacker | surprised | flat-footed     |
        | attacker | prone     | not flat-footed |
        | target   | surprised | flat-footed     |
        | target   | prone     | not flat-footed |

  @entry:pinned
  Rule: A pin is part of a grapple
    Source: Conditions > Pinned

    @clause:brings.grappling
    Scenario Outline: A pinned <side> is grappling
      Given the <side> is pinned
      Then the <side> is grappling

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: Held in a pin
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state     | result        |
        | attacker | pinned    | grappling     |
        | attacker | entangled | not grappling |
        | target   | pinned    | grappling     |
        | target   | entangled | not grappling |

  @entry:knocked-down,blown-away
  Rule: The wind lays a creature flat
    Source: Conditions > Knocked Down; Blown Away

    We take the creature to be on the ground. A flier is driven back instead.

    @clause:brings.prone
    Scenario Outline: The wind knocks the <side> prone
      Given the <side> is knocked down by wind or blown away
      Then the <side> is prone

      Examples:
        | side     |
        | attacker |
        | target   |

    Scenario Outline: In a gale
      Given the <side> is <state>
      When I ask what state it is in
      Then the <side> is <result>

      Examples:
        | side     | state                | result    |
        | attacker | knocked down by wind | prone     |
        | attacker | blown away           | prone     |
        | attacker | checked by wind      | not prone |
        | target   | knocked down by wind | prone     |
        | target   | blown away           | prone     |
        | target   | checked by wind      | not prone |
