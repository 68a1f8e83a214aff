Feature: Hiding
  Source: Rules Glossary > Hide

  Rule: Hiding needs good cover or no view at all, and a 15
    The hider must be Heavily Obscured, or have at least Three-Quarters Cover. No enemy may have a line of sight.

    @clause:hide.plain-view @replaces @for:hide
    Scenario: Too little to hide behind
      Given "hide.cover" does not apply
      And "hide.obscured" does not apply
      Then it is not allowed: hiding needs Three-Quarters Cover, Total Cover, or darkness or fog that the enemy cannot see through

    @clause:hide.cover @for:hide
    Scenario: There is cover enough to hide
      Given behind three-quarters cover or behind total cover or the cover hides three quarters of the body
      Then note: It must also be out of every enemy's line of sight.

    @clause:hide.obscured @for:hide
    Scenario: The hider is Heavily Obscured
      Given darkness or magical darkness or the area is heavily obscured or the character is in darkness
      And the enemy cannot see the attacker
      Then note: That is enough to try.

    @clause:hide.watched @replaces @for:hide
    Scenario: No hiding in an enemy's line of sight
      Given some enemy has a clear view of the hiding place
      Then it is not allowed: the character is in an enemy's line of sight

    @clause:hide.how @replaces @for:hide
    Scenario: Hiding is a Stealth check
      Then the DC is 15
      And the verdict says: it takes an action and Dexterity (Stealth). Success makes it Invisible, and the total is the DC to find it

    Scenario Outline: Where a character can try to hide
      Given <situation>
      When I hide
      Then it is <allowed>

      Examples:
        | situation                                                                  | allowed     |
        | behind half cover                                                          | not allowed |
        | dim light                                                                  | not allowed |
        | the enemy is blinded                                                       | not allowed |
        | behind three-quarters cover                                                | allowed     |
        | behind total cover                                                         | allowed     |
        | behind cover of some degree and the cover hides three quarters of the body | allowed     |
        | darkness                                                                   | allowed     |
        | magical darkness                                                           | allowed     |
        | the character is in darkness                                               | allowed     |
        | the area is heavily obscured                                               | allowed     |
        | darkness and the enemy has darkvision                                      | not allowed |
        | darkness and some enemy has a clear view of the hiding place               | not allowed |

    Scenario Outline: The Stealth check
      Given darkness and the roll is <roll>
      When I hide
      Then the roll <result>

      Examples:
        | roll | result   |
        | 15   | succeeds |
        | 14   | fails    |

  Rule: Whoever is hidden is Invisible

    @clause:hidden.unseen @replaces
    Scenario Outline: A hidden <who> is Invisible
      Given the <who> is hidden
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:hidden.ends @replaces @for:ends
    Scenario: When hiding ends
      Given the character is hidden
      Then the verdict says: hiding ends right after it is found, makes an attack roll, casts a spell aloud or makes more noise than a whisper

    Scenario Outline: One of the two is hidden
      Given a ranged attack 30 feet away and a hidden <who>
      When I attack
      Then the roll <result>

      Examples:
        | who      | result           |
        | attacker | has Advantage    |
        | target   | has Disadvantage |

    Scenario: Giving oneself away
      Given the character is hidden
      When I ask when it ends
      Then the verdict includes "a whisper"

  Rule: Seeing the Invisible finds the hidden
    Hiding gives the Invisible condition and nothing more, so we read whatever sees through the one as seeing through
    the other. The text does not say so of someone who is merely behind a crate. Blindsight leaves no such doubt.

    @clause:hidden.seen @for:attack,retreat @reading
    Scenario Outline: The hidden <who> is seen, as anyone Invisible would be
      Given the <who> is hidden
      And the <other> can see the <who>
      But the <other> does not have blindsight
      Then note: Hiding gives only the Invisible condition.

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: Hiding from keen eyes
      When I ask "<question>"
      Then <result>
      And "hidden.seen" applies
      And another reading would change the answer

      Examples:
        | question                                                | result                            |
        | attack --melee --attacker hidden --target truesight     | the roll is normal                |
        | attack --melee --attacker see-invisible --target hidden | the roll is normal                |
        | retreat --condition hidden --target truesight           | it provokes an opportunity attack |

    Scenario Outline: Where the point does not arise
      When I ask "attack --melee --attacker <both> --target <both>"
      Then "hidden.seen" does not apply
      And no other reading would change the answer

      Examples:
        | both              |
        | hidden            |
        | truesight         |
        | hidden,blindsight |
