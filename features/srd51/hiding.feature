Feature: Hiding
  Source: Using Ability Scores > Dexterity > Hiding

  Rule: Nobody can hide in plain view
    Short of that, the GM says whether there is enough to hide behind. Someone invisible may always try.

    @clause:hide.plain-view @for:hide
    Scenario: Nothing to hide behind
      Given the enemy can see the attacker
      And no cover and bright light and the air is clear
      But the character is not invisible
      And not behind something that might be cover
      And a second creature is not in the way
      Then it is not allowed: the character is in plain view, with no cover, darkness or fog

    @clause:hide.watched @for:hide
    Scenario: No hiding from someone with a clear view
      Given some enemy has a clear view of the hiding place
      But the character is not invisible
      Then it is not allowed: an enemy can see the character clearly

    @clause:hide.gm @for:hide
    Scenario: The GM says whether it is enough
      Given the enemy can see the attacker
      But the target does not have total cover
      And "hide.plain-view" does not apply
      Then the GM decides: whether the character is out of clear view

    @clause:hide.how @for:hide
    Scenario: Hiding is a Stealth check
      Then the verdict says: it takes an action, and Dexterity (Stealth) against each enemy's passive Perception, or its check if it searches

    Scenario Outline: Where a character can try to hide
      Given <situation>
      When I hide
      Then it is <allowed>
      And "hide.gm" <call>
      And "hide.how" applies

      Examples:
        | situation                                                                  | allowed     | call             |
        | bright light                                                               | not allowed | does not apply   |
        | behind half cover                                                          | allowed     | is the GM's call |
        | behind something that might be cover                                       | allowed     | is the GM's call |
        | a second creature is in the way                                            | allowed     | is the GM's call |
        | dim light                                                                  | allowed     | is the GM's call |
        | the area is lightly obscured                                               | allowed     | is the GM's call |
        | behind total cover                                                         | allowed     | does not apply   |
        | darkness                                                                   | allowed     | does not apply   |
        | the enemy is blinded                                                       | allowed     | does not apply   |
        | darkness and some enemy has a clear view of the hiding place               | not allowed | does not apply   |
        | an invisible character and some enemy has a clear view of the hiding place | allowed     | does not apply   |
        | an invisible character and the enemy has truesight                         | allowed     | is the GM's call |

  Rule: Whoever is hidden is unseen
    Source: Combat > Making an Attack > Unseen Attackers and Targets

    An attack gives the hiding place away, whether or not it hits.

    @clause:hidden.unseen @for:attack,retreat
    Scenario Outline: A hidden <who> is not seen
      Given the <who> is hidden
      Then the <other> cannot see the <who>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:hidden.ends @for:ends
    Scenario: When hiding ends
      Source: Using Ability Scores > Dexterity > Hiding
      Given the character is hidden
      Then the verdict says: hiding ends when it is found, comes into view, makes a noise or attacks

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
      Then the verdict includes "makes a noise"

  Rule: Blindsight does not undo hiding
    Source: Adventuring > Vision and Light > Blindsight

    The text does not say whether blindsight notices someone who has hidden. We take a question at its word: whoever is
    said to be hidden has not been noticed.

    @clause:hidden.blindsight @for:attack,retreat @reading
    Scenario Outline: The <who> stays hidden from blindsight
      Given the <who> is hidden
      And the <other> has blindsight
      Then note: If the sense has found it, it is not hidden.

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: Creeping past a bat
      When I ask "<question>"
      Then <result>
      And "hidden.blindsight" applies
      And another reading would change the answer

      Examples:
        | question                                             | result                            |
        | attack --melee --attacker hidden --target blindsight | the roll has Advantage            |
        | attack --melee --attacker blindsight --target hidden | the roll has Disadvantage         |
        | retreat --condition hidden --target blindsight       | it provokes no opportunity attack |

    Scenario Outline: The point needs both the hiding and the sense
      When I ask "attack --melee --attacker <both> --target <both>"
      Then "hidden.blindsight" does not apply

      Examples:
        | both       |
        | hidden     |
        | blindsight |
