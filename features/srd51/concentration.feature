@for:concentration
Feature: Concentration
  Source: Spellcasting > Duration > Concentration

  Rule: Concentration
    Source: Spellcasting > Duration > Concentration
    Also called: concentrating, conc, concentration check, concentration save, concentration DC, losing concentration,
      breaking concentration, dropping a spell, two spells at once
    In brief: Each source of damage: Constitution save, DC 10 or half the damage if higher. Ends if you are
      incapacitated, die, or cast another concentration spell.

    Each time you take damage while concentrating, make a Constitution save or the spell ends. The DC is half the
    damage, which we round down, or 10 if that is higher. Each source of damage calls for its own save.

    - It ends with no save if you are incapacitated or die, or if you cast another spell that needs concentration. You
      can hold only one.
    - Dropping to 0 hit points ends it too, since that leaves you unconscious or dead.
    - You can end it whenever you like, with no action.
    - Moving, attacking and casting other spells do not disturb it.
    - The GM may ask for a DC 10 Constitution save when your surroundings batter you, as on a ship in a storm.

    A spell's duration says whether it needs concentration, and for how long at most. Holding a readied spell needs it
    too, and so does a casting that takes longer than an action or a reaction.

    Scenario: Can I cast another spell while concentrating?
      Answer: Yes. Casting another spell does not break your concentration, unless that spell needs concentration too.

      Given the turn includes an action spell
      And the creature casts no other concentration spell
      And the damage rolled is 0
      When I check concentration
      Then concentration holds

    Scenario: Does attacking or moving break concentration?
      Answer: No. Moving and attacking do not disturb your concentration.

      Given the turn includes an attack and a move
      And the damage rolled is 0
      When I check concentration
      Then concentration holds

    Scenario: Does ending concentration take an action?
      Answer: No. You can end your concentration at any time, with no action.

      Given the turn includes ending concentration
      When I take a turn
      Then the actions needed are 0
      And the verdict includes "takes no action"

    Scenario: Can I end concentration when it is not my turn?
      Answer: Yes. You can end your concentration at any time, on anyone's turn, and it takes no action.

      Given the turn includes ending concentration
      When I take a turn
      Then "turn.end-concentration" says "on anyone's turn"

    Scenario: Do I roll for concentration after only 1 damage?
      Answer: Yes. Any damage at all calls for a Constitution save to keep concentration, and the DC is never below 10.

      Given the damage rolled is 1
      When I check concentration
      Then the DC is 10

    Scenario: Do I roll for concentration for each hit?
      Answer: Yes. Each hit that damages you calls for its own concentration save, with a DC set by that hit's damage.

      Given attacks are 2
      When I check concentration
      Then the verdict includes "its own save"

    Scenario: Does dropping to 0 hit points break concentration?
      Answer: Yes. At 0 hit points you are unconscious or dead, and either ends your concentration with no save.

      Given 5 hit points and the damage rolled is 5
      When I check concentration
      Then concentration ends

    Scenario: Does casting a new concentration spell end the old one?
      Answer: Yes. Casting a spell that needs concentration ends the one that you were concentrating on, with no save.

      Given the creature casts another concentration spell
      When I check concentration
      Then concentration ends
      And the DC is not settled

  @entry:concentration
  Rule: Damage calls for a Constitution save
    The damage is counted after resistance. Damage that temporary hit points soak up is still damage taken.

    @clause:concentration.dc @group:concentration-save
    Scenario: The DC is half the damage, or 10 if that is higher
      Given the damage is at least 1
      Then the DC is the higher of 10 and half the damage rounded down
      And note: It is a Constitution save.

    @clause:concentration.unhurt @group:concentration-save
    Scenario: No damage means no save
      Given the damage is 0
      Then concentration holds

    @clause:concentration.passed @group:concentration-save
    Scenario: A successful save keeps the spell
      Given the roll succeeds
      Then concentration holds

    @clause:concentration.failed @group:concentration-save
    Scenario: A failed save ends the spell
      Given "concentration.dc" applies
      And the roll fails
      Then concentration ends

    @clause:concentration.how @group:concentration-save
    Scenario: The DC to keep concentration depends on the damage taken
      Given the damage rolled is not given
      Then the verdict says: damage calls for a Constitution save. Its DC is 10, or half the damage if that is higher

    Scenario Outline: The DC
      Given the damage rolled is <rolled> and <situation>
      When I check concentration
      Then the DC is <dc>
      And "concentration.how" does not apply

      Examples:
        | rolled | situation               | dc |
        | 1      | 0 temporary hit points  | 10 |
        | 21     | 0 temporary hit points  | 10 |
        | 23     | 0 temporary hit points  | 11 |
        | 40     | 50 temporary hit points | 20 |
        | 48     | the target is resistant | 12 |

    Scenario Outline: The save
      Given the damage rolled is <rolled>
      And the roll is <roll>
      And <situation>
      When I check concentration
      Then concentration <result>

      Examples:
        | rolled | roll | situation                | result |
        | 24     | 12   | the target is not immune | holds  |
        | 24     | 11   | the target is not immune | ends   |
        | 24     | 2    | the target is immune     | holds  |
        | 0      | 2    | a DC of 10               | holds  |

    Scenario: No damage is named
      When I check concentration
      Then the verdict includes "a Constitution save. Its DC is 10"

    Scenario Outline: What is the DC to keep concentration?
      Answer: 10, or half the damage if that is higher. It first rises above 10 at 22 damage.

      Given the damage rolled is <damage>
      When I check concentration
      Then the DC is <dc>

      Examples:
        | damage | dc |
        | 3      | 10 |
        | 21     | 10 |
        | 22     | 11 |

    Scenario: Do I roll for concentration if temporary hit points took all the damage?
      Answer: Yes. Damage that temporary hit points soak up still calls for a concentration save, and all of it counts
        toward the DC.

      Given 30 temporary hit points
      And the damage rolled is 26
      When I check concentration
      Then the DC is 13

    Scenario: Does resistance lower the concentration DC?
      Answer: Yes. The concentration DC comes from the damage that you take, after resistance has halved it.

      Given the damage rolled is 44
      And the target is resistant
      When I check concentration
      Then the DC is 11

    Scenario: Do I roll for concentration if a hit deals no damage?
      Answer: No. A hit that deals no damage calls for no concentration save.

      Given the damage rolled is 12
      And the target is immune
      When I check concentration
      Then concentration holds

    Scenario: Is there a cap on the concentration DC?
      Answer: No. The concentration DC has no cap. It is half the damage, or 10 if that is higher.

      Given the damage rolled is 80
      When I check concentration
      Then the DC is 40

  @entry:concentration
  Rule: Each hit has its own save
    Source: Spellcasting > Duration > Concentration

    @clause:concentration.each @group:concentration-save
    Scenario: Several hits call for several saves
      Given attacks are at least 2
      Then the verdict says: each hit that deals damage calls for its own save

    Scenario: A single hit
      Given the turn includes an attack
      When I check concentration
      Then "concentration.each" does not apply

  @entry:concentration
  Rule: Some things end it with no save

    @clause:concentration.incapacitated
    Scenario: The incapacitated cannot concentrate
      Given the creature is incapacitated
      Then concentration ends
      And the DC is not settled

    @clause:concentration.felled
    Scenario: Dropping to 0 hit points ends concentration
      Given the hit points are given
      And the hit points after the blow are 0
      Then concentration ends
      And the DC is not settled

    @clause:concentration.second
    Scenario: A second concentration spell ends the first
      Given the creature casts another concentration spell
      Then concentration ends
      And the DC is not settled

    @clause:concentration.no-save
    Scenario: No save is made once concentration has ended
      Given "concentration.incapacitated" applies or "concentration.felled" applies or "concentration.second" applies
      Then "concentration-save" is set aside

    Scenario Outline: A good roll is no help
      Given the damage rolled is 5 and the roll is 19 and <situation>
      When I check concentration
      Then concentration <result>

      Examples:
        | situation                                      | result |
        | the creature is stunned                        | ends   |
        | the creature is prone                          | holds  |
        | 5 hit points                                   | ends   |
        | 6 hit points                                   | holds  |
        | the creature casts another concentration spell | ends   |

    Scenario Outline: With no save to make, there is no DC
      Given a DC of 15 and the damage rolled is 5 and <situation>
      When I check concentration
      Then concentration ends
      And the DC is not settled

      Examples:
        | situation                                      |
        | the creature is stunned                        |
        | 5 hit points                                   |
        | the creature casts another concentration spell |

    Scenario: Can I concentrate on two spells at once?
      Answer: No. Casting a second spell that needs concentration ends the first.

      Given the creature casts another concentration spell
      When I check concentration
      Then concentration ends

    Scenario Outline: Does being stunned or paralyzed break concentration?
      Answer: Yes. Being stunned or paralyzed incapacitates you, which ends concentration with no save.

      Given the creature is <condition>
      When I check concentration
      Then concentration ends

      Examples:
        | condition |
        | stunned   |
        | paralyzed |

    Scenario Outline: Does being knocked prone or grappled break concentration?
      Answer: No. Being prone or grappled does not break concentration. Only damage that comes with it calls for a save.

      Given the creature is <condition>
      And the damage rolled is 0
      When I check concentration
      Then concentration holds

      Examples:
        | condition |
        | prone     |
        | grappled  |
