@for:attack
Feature: Helpless targets
  Source: Combat II > Helpless Defenders

  @entry:helpless,pinned @group:foes-state
  Rule: A helpless target
    Source: Combat II > Helpless Defenders

    The combat chapter takes 4 from its AC in melee, and the list of conditions adds 4 to the attack instead. The chance
    to hit is the same. We take it from AC, once. The list also calls its +4 the same as attacking a prone target.
    The table lists being prone apart, so we add that if it is stated.

    @clause:helpless.melee @reading @group:posture
    Scenario: A helpless target is at -4 AC in melee
      Given the target is helpless
      And a melee attack
      Then AC -4

    @clause:helpless.still
    Scenario: A helpless or pinned target's Dexterity counts as 0
      Given the target is helpless or pinned
      Then the target is denied its Dexterity bonus
      And the target's Dexterity counts as nothing

    @clause:helpless.dex @group:posture
    Scenario: Its Dexterity modifier drops to -5
      Given the target's Dexterity counts as nothing
      And the target's Dexterity modifier is given
      But the stated AC is not the flat-footed one
      Then AC goes down by the target's Dexterity modifier plus 5

    @clause:helpless.dex-flat @group:posture
    Scenario: A flat-footed AC has no Dexterity bonus left to lose
      Given the target's Dexterity counts as nothing
      And the target's Dexterity modifier is given
      And the stated AC is the flat-footed one
      Then AC goes down by 5 plus the lower of the target's Dexterity modifier and 0

    Scenario Outline: A shot against a flat-footed AC
      Given the target is <state>
      And the stated AC is the flat-footed one
      And <Dexterity>
      And a ranged attack
      When I attack
      Then the AC modifier is <change>

      Examples:
        | state       | Dexterity                             | change |
        | asleep      | the target's Dexterity modifier is 2  | -5     |
        | asleep      | the target's Dexterity modifier is -1 | -4     |
        | asleep      | bright light                          | 0      |
        | flat-footed | the target's Dexterity modifier is 2  | 0      |

    @clause:helpless.dex-unknown @group:posture
    Scenario: Its Dexterity modifier drops to -5, from a figure that nobody gave
      Given the target's Dexterity counts as nothing
      And the target's Dexterity modifier is not given
      Then the verdict says: its Dexterity counts as 0, so use -5 in place of its modifier as well

    Scenario Outline: A sleeper with +2 Dexterity
      Given the target is asleep
      And the target's Dexterity modifier is 2
      And a <kind> attack
      When I attack
      Then the AC modifier is <change>
      And the attack modifier is 0
      And "helpless.dex-unknown" does not apply

      Examples:
        | kind   | change |
        | melee  | -11    |
        | ranged | -7     |

    Scenario Outline: With no word of its Dexterity
      Given the target is <state>
      And a melee attack
      When I attack
      Then the AC modifier is <change>
      And "helpless.dex-unknown" <outcome>

      Examples:
        | state     | change | outcome        |
        | paralyzed | -4     | applies        |
        | pinned    | -4     | applies        |
        | stunned   | -2     | does not apply |

    Scenario: Does an ordinary attack on a helpless target hit automatically?
      Answer: No. You still roll, against a much lower AC. Only a coup de grace needs no roll.

      Given the target is helpless
      And a melee attack
      And a natural 1
      When I attack
      Then the attack misses

  @entry:coup-de-grace
  Rule: Who can deliver a coup de grace
    Source: Combat II > Helpless Defenders > Coup de Grace

    The combat chapter bars it against a creature that is immune to critical hits. The list of conditions says only that
    such a creature takes no critical damage and needs no save. We follow the combat chapter.

    @clause:coup.hit
    Scenario: A coup de grace needs no roll, and is a critical hit
      Given a coup de grace
      And it is allowed
      Then the attack hits
      And the blow is a critical hit
      And the verdict says: a coup de grace works only on the helpless
      And note: It is a full-round action, and provokes. A survivor must save or die.

    @clause:coup.no-roll
    Scenario: A coup de grace has no AC to beat, and no miss chance
      Given a coup de grace
      Then "posture", "sightless", "concealment" and "conceal.die" are set aside

    @clause:coup.helpless-only
    Scenario: Only the helpless can be given a coup de grace
      Given a coup de grace
      But the target is not helpless
      Then it is not allowed: a coup de grace needs a helpless target

    @clause:coup.immune @reading
    Scenario: No coup de grace on what is immune to critical hits
      Given a coup de grace
      And the target is immune to critical hits or incorporeal
      Then it is not allowed: a creature that is immune to critical hits cannot be given a coup de grace

    @clause:coup.adjacent
    Scenario: A coup de grace with a bow or crossbow is made from an adjacent square
      Given a coup de grace
      And a ranged attack
      And the target is beyond 5 feet
      Then it is not allowed: a coup de grace with a bow or crossbow must be made from an adjacent square

    @clause:coup.weapon
    Scenario: No other ranged weapon will do
      Given a coup de grace
      And a ranged attack
      And a weapon is named or the weapon is thrown
      But the weapon does not have the property bow
      And the weapon does not have the property crossbow
      Then it is not allowed: a coup de grace takes a melee weapon, a bow or a crossbow

    @clause:coup.unseen
    Scenario: An unseen victim must first be found
      Given a coup de grace
      And the target is invisible, the target is hidden, the target has total concealment or the attacker is blinded
      But the attacker does not have blindsight
      Then the verdict says: it takes two full-round actions, one to find the victim and one to strike

    @clause:coup.dark
    Scenario: So must a victim in the dark
      Given a coup de grace
      And darkness or the attacker has no line of sight
      But the attacker does not have darkvision
      And the attacker does not have blindsight
      Then the verdict says: finding the victim first makes it two full-round actions

    Scenario Outline: A killer who needs no light
      Given a coup de grace
      And the attacker has <sense>
      And <scene>
      When I attack
      Then "coup.unseen" does not apply
      And "coup.dark" does not apply
      And the AC modifier is 0

      Examples:
        | sense            | scene                   |
        | darkvision       | darkness                |
        | blindsight       | darkness                |
        | blindsight       | the target is invisible |
        | low-light vision | bright light            |

    Scenario Outline: A sleeping victim
      Given a coup de grace
      And the target is asleep
      And <weapon>
      And the target is <feet> feet away
      When I attack
      Then it is <result>
      And "coup.unseen" does not apply

      Examples:
        | weapon                         | feet | result      |
        | the weapon is a dagger         | 5    | allowed     |
        | the weapon is a glaive         | 10   | allowed     |
        | the weapon is a longbow        | 5    | allowed     |
        | the weapon is a light crossbow | 5    | allowed     |
        | a ranged attack                | 5    | allowed     |
        | the weapon is a longbow        | 6    | not allowed |
        | the weapon is a sling          | 5    | not allowed |
        | the weapon is thrown           | 5    | not allowed |

    Scenario: A victim of whom nothing is said is taken to be helpless, and the verdict warns of it
      Given a coup de grace
      When I attack
      Then the verdict includes "only on the helpless"

    Scenario Outline: Those who are safe from it
      Given a coup de grace
      And the target is <state>
      When I attack
      Then it is not allowed
      And whether it hits is not settled

      Examples:
        | state                                |
        | stunned                              |
        | pinned                               |
        | helpless and immune to critical hits |
        | helpless and incorporeal             |

    Scenario: An ordinary swing at the unseen takes no longer
      Given the target is invisible
      And darkness
      When I attack
      Then "coup.unseen" does not apply
      And "coup.dark" does not apply

    Scenario Outline: Feeling for the throat
      Given a coup de grace
      And <scene>
      When I attack
      Then the verdict includes "two full-round actions"
      And the miss chance is 0

      Examples:
        | scene                             |
        | the target is invisible           |
        | the target is hidden              |
        | the target has total concealment  |
        | the attacker is blinded           |
        | the attacker has no line of sight |
        | darkness                          |

    Scenario: Do I have to roll to hit for a coup de grace?
      Answer: No. It hits automatically, and is a critical hit.

      Given a coup de grace
      And the target is helpless
      And a natural 1
      And the confirmation roll is 1
      And the base AC is 20
      And the target's Dexterity modifier is 0
      When I attack
      Then the attack hits
      And the blow is a critical hit
      And "helpless.melee" is set aside by "coup.no-roll"
