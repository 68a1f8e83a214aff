@for:attack
Feature: Threats and critical hits
  Source: Combat I > Critical Hits

  Rule: Critical Hits
    Source: Combat I > Critical Hits
    Also called: critical hit, crit, crits, critical, threat, threat range, confirming, confirm a critical, confirmation
    roll, critical roll, keen
    In brief: A hit in the weapon's threat range is a threat. Roll again with the same modifiers: if that hits too, it
    is a critical hit.

    A natural 20 hits, and is a threat. Roll the attack again at once, with the same modifiers. If that second roll
    would hit, the blow is a critical hit. If not, it is an ordinary hit.

    - Some weapons threaten on lower numbers too. Such a roll is no automatic hit, and is no threat if it misses.
    - Improved Critical doubles the threat range. It does not add to anything else that widens the range.
    - The text has no keen weapons. We take one to double the range, as the feat does.
    - The incorporeal are immune. So, as we read it, are undead, constructs, oozes and plants: the text says that they
      have no vital areas, and leaves the rest to the monster rules.
    - A critical hit rolls the damage and its bonuses twice, or more for some weapons. Extra dice are rolled only once.
    - A spell can score one if it needs an attack roll, and so can a touch attack.
    - An improvised weapon threatens only on a 20, and so does a thrown weapon that was not made for throwing.

    @clause:threat.doubled
    Scenario: Improved Critical or a keen edge doubles the threat range
      Source: Feats > Improved Critical
      Given the attacker has Improved Critical or the weapon is keen
      Then the lowest roll that threatens is twice the weapon's lowest threat minus 21

    @clause:threat.makeshift
    Scenario: A makeshift weapon threatens only on a 20
      Source: Equipment > Weapon Categories
      Given "improvised" applies
      Then the lowest roll that threatens is 20
      And "threat.doubled" is set aside

    @clause:threat.range
    Scenario: The die is in the threat range
      Given the natural roll is given
      And the natural roll is at least the lowest roll that threatens
      Then the die is in the threat range

    @clause:threat.hit @group:threat
    Scenario: A hit in the threat range is a threat
      Given the die is in the threat range
      And the attack hits
      Then the attack is a threat

    @clause:threat.unchecked @group:threat
    Scenario: A roll in the threat range is a threat, so long as it hits
      Given the die is in the threat range
      And the natural roll is less than 20
      And the roll is not given or the base AC is not given
      Then the attack is a threat
      And the verdict says: that holds only if the total hits

    @clause:threat.low
    Scenario: The die is below the threat range
      Given the natural roll is given
      And the die is not in the threat range
      And not a coup de grace
      Then the attack is no threat
      And the blow is no critical hit

    @clause:threat.missed
    Scenario: A miss is never a threat
      Given the natural roll is given
      And "threat.unchecked" does not apply
      And the attack misses
      Then the attack is no threat
      And the blow is no critical hit

    @clause:threat.immune
    Scenario: Some targets are immune to critical hits
      Source: Special Abilities > Incorporeality
      Given the target is immune to critical hits or incorporeal
      Then the attack is no threat
      And the blow is no critical hit
      And "threat" and "confirm" are set aside

    @clause:confirm.roll
    Scenario: The second roll has the same modifiers as the first
      Given the confirmation roll is given
      And the confirmation roll plus the attack modifier is at least the final AC
      Then the second roll would hit

    @clause:confirm.made @group:confirm
    Scenario: A second roll that hits confirms the threat
      Given the second roll would hit
      But "threat.low" does not apply
      And "threat.missed" does not apply
      Then the blow is a critical hit

    @clause:confirm.failed @group:confirm
    Scenario: A second roll that misses leaves an ordinary hit
      Given the confirmation roll is given
      And the second roll would not hit
      And the AC is as stated
      And not a coup de grace
      Then the blow is no critical hit
      And the verdict says: the threat is not confirmed

    Scenario Outline: What threatens
      Given the weapon is a <weapon>
      And <scene>
      And a natural <die>
      When I attack
      Then the attack is <result>

      Examples:
        | weapon    | scene                                                       | die | result    |
        | battleaxe | a melee attack                                              | 20  | a threat  |
        | battleaxe | a melee attack                                              | 19  | no threat |
        | longsword | a melee attack                                              | 19  | a threat  |
        | longsword | a melee attack                                              | 18  | no threat |
        | longsword | the attacker has Improved Critical                          | 17  | a threat  |
        | longsword | the attacker has Improved Critical                          | 16  | no threat |
        | rapier    | the weapon is keen                                          | 15  | a threat  |
        | rapier    | the weapon is keen and the attacker has Improved Critical   | 14  | no threat |
        | longsword | the weapon is thrown and the attacker has Improved Critical | 19  | no threat |
        | longsword | the weapon is thrown                                        | 20  | a threat  |
        | longsword | the target is immune to critical hits                       | 20  | no threat |
        | longsword | the target is incorporeal                                   | 19  | no threat |

    Scenario Outline: Without both totals, a 19 is only a threat if it hits
      Given the weapon is a longsword
      And a natural 19
      And <number>
      When I attack
      Then the verdict includes "only if the total hits"
      And the attack is a threat

      Examples:
        | number            |
        | the roll is 24    |
        | the base AC is 15 |

    Scenario: A total alone says nothing of threats
      Given the roll is 25
      And the base AC is 15
      When I attack
      Then the die is not in the threat range
      And the second roll would not hit
      And "threat.low" does not apply
      And "confirm.failed" does not apply

    Scenario: A total that misses says nothing of threats
      Given the roll is 5
      And the base AC is 15
      When I attack
      Then "threat.missed" does not apply

    Scenario: A 20 needs no such warning
      Given a natural 20
      When I attack
      Then "threat.unchecked" does not apply

    Scenario Outline: A flanker with a longsword rolls twice against AC 20
      Given the weapon is a longsword
      And the attacker is flanking
      And a natural <die>
      And the roll is <roll>
      And the confirmation roll is <second>
      And the base AC is 20
      When I attack
      Then the blow is <result>
      And "confirm.failed" <failed>
      And "threat.unchecked" does not apply

      Examples:
        | die | roll | second | result          | failed         |
        | 19  | 22   | 18     | a critical hit  | does not apply |
        | 19  | 22   | 17     | no critical hit | applies        |
        | 18  | 21   | 25     | no critical hit | does not apply |
        | 19  | 17   | 25     | no critical hit | does not apply |

    Scenario: No second roll helps against a target with no vitals
      Given the target is immune to critical hits
      And the confirmation roll is 30
      And the base AC is 10
      When I attack
      Then the blow is no critical hit

    Scenario: A low second roll settles nothing while the AC is in doubt
      Given the target is flat-footed
      And the confirmation roll is 14
      And the base AC is 15
      When I attack
      Then whether the hit is critical is not settled

    Scenario: Is a natural 20 automatically a critical hit?
      Answer: No. It hits and is a threat, but a second attack roll must also hit to confirm it.

      Given a natural 20
      And the confirmation roll is 9
      And the base AC is 15
      When I attack
      Then the attack hits
      And the blow is no critical hit

    Scenario: Do I need another 20 to confirm a critical hit?
      Answer: No. The second roll only has to hit the target's AC.

      Given a natural 20
      And the confirmation roll is 15
      And the base AC is 15
      When I attack
      Then the blow is a critical hit

    Scenario: Do I still hit if I fail to confirm?
      Answer: Yes. A threat that is not confirmed is an ordinary hit.

      Given a natural 20
      And the confirmation roll is 3
      And the base AC is 15
      When I attack
      Then the attack hits
      And the verdict includes "not confirmed"

    Scenario: Do my modifiers count on the confirmation roll?
      Answer: Yes. It has all the same modifiers as the attack roll.

      Given the attacker is flanking
      And a natural 20
      And the confirmation roll is 13
      And the base AC is 15
      When I attack
      Then the blow is a critical hit

    Scenario: Is a roll in the threat range still a threat if the attack misses?
      Answer: No. An attack that misses is no threat, whatever the die shows.

      Given the weapon is a rapier
      And a natural 18
      And the roll is 19
      And the base AC is 22
      When I attack
      Then the attack is no threat

    Scenario: Does a roll in the threat range always hit?
      Answer: No. Only a natural 20 does. A lower roll must reach the AC, and is no threat if it misses.

      Given the weapon is a longsword
      And a natural 19
      And the roll is 20
      And the base AC is 25
      When I attack
      Then the attack misses
      And the attack is no threat

    Scenario: Can I score a critical hit on undead, constructs, oozes or plants?
      Answer: No, as we read it. They have no vital areas, and the monster rules cover their immunity. The incorporeal
      are immune outright.

      Given the target is immune to critical hits
      And a natural 20
      When I attack
      Then the blow is no critical hit

    Scenario: Can a touch attack score a critical hit?
      Answer: Yes. So can any spell that needs an attack roll.

      Given a touch attack
      And a natural 20
      When I attack
      Then the attack is a threat
