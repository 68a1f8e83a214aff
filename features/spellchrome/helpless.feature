Feature: Helpless defenders
  Source: Chapter 8 > Helpless Defenders

  Rule: Who is helpless
    Anyone tied up, asleep, paralyzed or knocked out, and anyone else who is wholly in the attacker's power.

    @clause:helpless.cause
    Scenario Outline: A <state> target is helpless
      Given the target is <state>
      Then the target is helpless

      Examples:
        | state       |
        | bound       |
        | sleeping    |
        | paralyzed   |
        | unconscious |

    @clause:helpless.at-mercy
    Scenario: A target at the attacker's mercy may be helpless
      Given the target is at the other's mercy
      Then the GM may rule that the target is helpless

  Rule: A helpless defender counts as having Dexterity 1
    It loses any Dexterity bonus and takes -5 besides. We read a Dexterity penalty as giving way to that -5, since a
    score of 1 is the stated result. Being helpless does not make anyone prone or blind, but those add if they are so.

    @clause:helpless.ac @group:other-ac
    Scenario: A helpless defender is easy to hit
      Given a helpless defender
      Then AC -5

    @clause:helpless.dex-bonus
    Scenario: Its Dexterity bonus is lost
      Given a helpless defender
      And the target's Dexterity modifier is more than 0
      Then AC goes down by the target's Dexterity modifier

    @clause:helpless.dex-penalty @reading
    Scenario: The -5 takes the place of its Dexterity penalty
      Given a helpless defender
      And the target's Dexterity modifier is less than 0
      Then AC goes down by the target's Dexterity modifier

    @clause:helpless.dex-unknown @for:attack
    Scenario: Any Dexterity bonus goes too
      Given a helpless defender
      But the target's Dexterity modifier is not given
      Then the verdict says: any Dexterity bonus to AC is lost too

  Rule: The GM may add damage
    There is no automatic hit or kill.

    @clause:helpless.damage
    Scenario: Extra damage against the helpless
      Given a helpless defender
      Then the GM may add to the damage, typically +1d10
