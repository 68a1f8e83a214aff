@for:attack
Feature: Flanking and sneak attacks
  Source: Combat II > Flanking

  Rule: Flanking
    Source: Combat II > Flanking
    Also called: flank, flanked, flanking bonus, opposite sides, surrounded
    In brief: +2 on melee attacks if a friend threatens the target from its opposite side or corner.

    Your melee attack has +2 if a friend threatens the target from the opposite side or the opposite corner. If in
    doubt, draw a line between your two centers. It must cross opposite borders of the target's space, and their corners
    count.

    - The friend has to threaten the target. One who is helpless, grappling, unarmed or holding only a bow does not.
      A monk, or anyone with Improved Unarmed Strike or natural weapons, threatens while unarmed.
    - A ranged attack never has the bonus. More friends do not raise it.
    - A creature that fills several squares flanks if any one of them does.
    - A creature with a reach of 0 feet, as most that are Tiny or smaller have, cannot flank.
    - The target keeps its Dexterity bonus, but a rogue can sneak attack it.

    @clause:flanking.bonus
    Scenario: Flanking gives +2 in melee
      Given the attacker is flanking
      Then +2 to hit

    @clause:flanking.ranged
    Scenario: Only a melee attack can flank
      Given a ranged attack
      Then "flanking.bonus" is set aside

    @clause:flanking.idle
    Scenario: Only a friend who threatens the target helps to flank it
      Given the number of idle allies is at least 1
      Then "flanking.bonus" is set aside

    @clause:flanking.tiny
    Scenario: A creature with no reach cannot flank
      Given the attacker is Tiny, Diminutive or Fine
      Then "flanking.bonus" is set aside

    @clause:flanking.uncanny
    Scenario: Improved Uncanny Dodge stops flanking
      Source: Classes I > Barbarian
      Given the target has Improved Uncanny Dodge
      But the attacker lacks four more rogue levels than the target
      Then "flanking.bonus" is set aside

    Scenario Outline: A friend stands opposite
      Given the attacker is flanking
      And <scene>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | scene                                                                                             | change |
        | a melee attack                                                                                    | +2     |
        | the number of idle allies is 1                                                                    | 0      |
        | the attacker is Small                                                                             | +2     |
        | the attacker is Tiny                                                                              | 0      |
        | the attacker is Diminutive                                                                        | 0      |
        | the attacker is Fine                                                                              | 0      |
        | the target has Uncanny Dodge                                                                      | +2     |
        | the target has Improved Uncanny Dodge                                                             | 0      |
        | the target has Improved Uncanny Dodge and the attacker has four more rogue levels than the target | +2     |

    Scenario: A friend beside the target may or may not be opposite
      Given a melee attack
      And the number of allies beside the target is 1
      When I attack
      Then the verdict includes "It depends"

    Scenario: Can I flank with a ranged weapon?
      Answer: No. The flanking bonus is for melee attacks only.

      Given the attacker is flanking
      And a ranged attack
      When I attack
      Then the attack modifier is 0

    Scenario: Can a friend who does not threaten the target help me flank?
      Answer: No. Only someone who threatens the target can give you the flanking bonus.

      Given the attacker is flanking
      And the number of idle allies is 1
      When I attack
      Then the attack modifier is 0

    Scenario: Can a creature with no reach flank?
      Answer: No. A creature with a reach of 0 feet, as a Tiny one has, cannot flank.

      Given the attacker is flanking
      And the attacker is Tiny
      When I attack
      Then the attack modifier is 0

    Scenario: Can I flank with a reach weapon?
      Answer: Yes. Any melee attack can flank, if a friend threatens the target from the opposite side.

      Given the attacker is flanking
      And the weapon is a longspear
      When I attack
      Then the attack modifier is +2

    Scenario: Do more friends raise the flanking bonus?
      Answer: No. It is +2 however many surround the target.

      Given the attacker is flanking
      And the number of allies beside the target is 3
      When I attack
      Then the attack modifier is +2

    Scenario: Do we flank if we are not on opposite sides?
      Answer: No. You and your friend must be on opposite sides or opposite corners of the target.

      Given a melee attack
      And the number of allies beside the target is 1
      But the attacker is not flanking
      When I attack
      Then the attack modifier is 0

  @entry:sneak-attack
  Rule: When a Sneak Attack applies
    Source: Classes II > Rogue

    @clause:sneak.denied @group:sneak
    Scenario: A target that is denied its Dexterity bonus is open to a Sneak Attack
      Given the attacker has Sneak Attack
      And the target is denied its Dexterity bonus
      Then a hit can be a Sneak Attack

    @clause:sneak.flanked @group:sneak
    Scenario: A flanked target is open to a Sneak Attack
      Given the attacker has Sneak Attack
      And "flanking.bonus" applies
      Then a hit can be a Sneak Attack

    @clause:sneak.far
    Scenario: A ranged Sneak Attack must come from within 30 feet
      Given a ranged attack beyond 30 feet
      Then "sneak" is set aside

    @clause:sneak.concealed
    Scenario: Any concealment stops a Sneak Attack
      Given "concealment" applies
      Then "sneak" is set aside

    @clause:sneak.concealed-victim
    Scenario: Concealment stops it even in a coup de grace, which has no miss chance
      Given a coup de grace
      And the target has concealment or the target has total concealment
      Then "sneak" is set aside

    Scenario Outline: A rogue stands over a sleeper
      Given the attacker has Sneak Attack and a melee attack and a coup de grace
      And the target is asleep
      And <scene>
      When I attack
      Then <result>

      Examples:
        | scene                            | result                         |
        | bright light                     | a hit can be a Sneak Attack    |
        | the target has concealment       | a hit cannot be a Sneak Attack |
        | the target has total concealment | a hit cannot be a Sneak Attack |

    Scenario: With no coup de grace, it is the miss chance that stops it
      Given the attacker has Sneak Attack and a melee attack
      And the target is asleep and the target has concealment
      When I attack
      Then "sneak.concealed-victim" does not apply

    @clause:sneak.immune
    Scenario: What is immune to critical hits is immune to Sneak Attacks
      Given the target is immune to critical hits or incorporeal
      Then "sneak" is set aside

    @clause:sneak.pulled
    Scenario: A lethal weapon cannot make a nonlethal Sneak Attack
      Given "pulled.penalty" applies
      Then "sneak" is set aside

    @clause:sneak.none
    Scenario: A Sneak Attack needs an open target
      Given the attacker has Sneak Attack
      But a hit cannot be a Sneak Attack
      Then the verdict says: no Sneak Attack

    Scenario Outline: A rogue finds an opening
      Given the attacker has Sneak Attack
      And <scene>
      When I attack
      Then a hit can be a Sneak Attack
      And "sneak.none" does not apply

      Examples:
        | scene                                                                                |
        | the attacker is flanking                                                             |
        | the attacker is flanking and the attacker is charging and the target is 40 feet away |
        | the target is asleep                                                                 |
        | the attacker is invisible                                                            |
        | the target is flat-footed and a ranged attack 30 feet away                           |
        | the target is flat-footed and the weapon is a sap and the damage is nonlethal        |

    Scenario Outline: A rogue finds none
      Given the attacker has Sneak Attack
      And <scene>
      When I attack
      Then a hit cannot be a Sneak Attack
      And the verdict includes "No Sneak Attack"

      Examples:
        | scene                                                                           |
        | the target is prone                                                             |
        | the target is flat-footed and a ranged attack 31 feet away                      |
        | the target is flat-footed and the target has Uncanny Dodge                      |
        | the attacker is flanking and shadowy light                                      |
        | the attacker is flanking and the target is immune to critical hits              |
        | the attacker is flanking and the target is incorporeal                          |
        | the attacker is flanking and the weapon is a dagger and the damage is nonlethal |

    Scenario: Anyone else gets no extra damage
      Given the attacker is flanking
      And the target is flat-footed
      When I attack
      Then a hit cannot be a Sneak Attack
      And "sneak.none" does not apply
