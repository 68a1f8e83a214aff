Feature: What spells do to movement
  Source: Spells > Spell Descriptions

  @entry:freedom-of-movement
  Rule: Freedom of Movement gives a Swim Speed

    @clause:freedom.water @replaces
    Scenario: Freedom of Movement gives a Swim Speed equal to its Speed
      Given the attacker is under Freedom of Movement
      Then the character has a swimming speed

    Scenario Outline: Swimming freely
      Given <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                                                   | outcome                    |
        | the attacker is under Freedom of Movement and the character is swimming     | the cost of each foot is 1 |
        | the attacker is not under Freedom of Movement and the character is swimming | the cost of each foot is 2 |

  @entry:sleet-storm,earthquake
  Rule: Sleet Storm and Earthquake break Concentration

    @clause:sleet-storm.concentration @replaces @for:concentration
    Scenario: A failed Dexterity save against Sleet Storm or Earthquake ends Concentration
      Given the target is under Sleet Storm or Earthquake
      Then the verdict says: failing the Dexterity save against the spell's area ends Concentration too

    Scenario Outline: Concentrating in a storm
      Given <situation>
      When I check concentration
      Then <outcome>

      Examples:
        | situation                           | outcome                                    |
        | the target is under Sleet Storm     | "sleet-storm.concentration" applies        |
        | the target is under Earthquake      | "sleet-storm.concentration" applies        |
        | the target is not under Sleet Storm | "sleet-storm.concentration" does not apply |

  @entry:fly-spell,gaseous-form,wind-walk
  Rule: Fly and the cloud forms can hover

    @clause:spell-flight.hover @replaces
    Scenario: Fly, Gaseous Form and Wind Walk let it hover
      Given the attacker is under Fly, Gaseous Form or Wind Walk
      Then the character can hover

    @clause:gaseous-form.upright @for:shove
    Scenario: Gaseous Form and Wind Walk cannot be knocked Prone
      Given the target is under Gaseous Form or Wind Walk
      Then the verdict says: in cloud form it is immune to being Prone

    Scenario Outline: Hovering by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                        | question            | outcome                               |
        | the attacker is under Fly and the attacker is paralyzed          | I try to stay aloft | the character can hover               |
        | the attacker is under Gaseous Form and the attacker is paralyzed | I try to stay aloft | the character can hover               |
        | the attacker is under Wind Walk and the attacker is paralyzed    | I try to stay aloft | the character can hover               |
        | the attacker is not under Fly and the attacker is paralyzed      | I try to stay aloft | it falls                              |
        | the target is under Gaseous Form                                 | I shove             | "gaseous-form.upright" applies        |
        | the target is under Wind Walk                                    | I shove             | "gaseous-form.upright" applies        |
        | the target is not under Gaseous Form                             | I shove             | "gaseous-form.upright" does not apply |

  @entry:jump-spell
  Rule: Jump gives one leap of 30 feet a turn

    @clause:jump-spell.running @replaces @for:jump
    Scenario: Jump lets it leap 30 feet for 10 feet of movement
      Given the attacker is under Jump
      And the movement left is not given or the movement left is at least 10
      Then the jump distance is 30
      And "jump.standing", "jump.movement", "jump.run-up" and "jump.how" are set aside
      And the verdict says: once on each of its turns, the Jump spell makes that leap cost only 10 feet of movement

    @clause:jump-spell.told @replaces @for:move
    Scenario: Jump stretches a turn's movement
      Given the attacker is under Jump
      Then the verdict says: once on each of its turns, the Jump spell lets it leap up to 30 feet for 10 feet of movement

    Scenario Outline: A leap by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                               | question | outcome                                         |
        | the attacker is under Jump and the movement left is 10 and the Strength score is 15     | I jump   | the jump distance is 30                         |
        | the attacker is not under Jump and the movement left is 10 and the Strength score is 15 | I jump   | "jump-spell.running" does not apply             |
        | the attacker is under Jump and the Strength score is 15                                 | I jump   | the jump distance is 30                         |
        | the attacker is under Jump and the Strength score is 15                                 | I jump   | the verdict includes "only 10 feet of movement" |
        | the attacker is under Jump and the movement left is 9 and the Strength score is 15      | I jump   | "jump-spell.running" does not apply             |
        | the attacker is under Jump                                                              | I move   | "jump-spell.told" applies                       |
        | the attacker is not under Jump                                                          | I move   | "jump-spell.told" does not apply                |
