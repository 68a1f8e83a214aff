Feature: What spells do to damage and healing
  Source: Spellcasting > Spell Descriptions

  @entry:stoneskin,gaseous-form,wind-walk
  Rule: Stoneskin and the cloud forms resist what is not magical

    @clause:stoneskin.resists
    Scenario: Stoneskin resists nonmagical bludgeoning, piercing and slashing damage
      Given the target is under Stoneskin
      And bludgeoning damage or piercing damage or slashing damage
      And the attack is nonmagical
      Then the target is resistant

    @clause:gaseous-form.resists
    Scenario: Gaseous Form resists nonmagical damage
      Given the target is under Gaseous Form
      And the attack is nonmagical
      Then the target is resistant

    @clause:wind-walk.resists
    Scenario: Wind Walk resists damage from nonmagical weapons
      Given the target is under Wind Walk
      And bludgeoning damage or piercing damage or slashing damage
      And the attack is nonmagical
      Then the target is resistant

    Scenario Outline: A plain sword and a magic one
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                                                      | outcome          |
        | the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                                               | the damage is 5  |
        | the target is not under Stoneskin and bludgeoning damage and the damage rolled is 10                                           | the damage is 10 |
        | the target is under Stoneskin and piercing damage and the damage rolled is 10                                                  | the damage is 5  |
        | the target is under Stoneskin and slashing damage and the damage rolled is 10                                                  | the damage is 5  |
        | the target is under Stoneskin and fire damage and the damage rolled is 10                                                      | the damage is 10 |
        | the target is under Stoneskin and bludgeoning damage and the attack is magical and the damage rolled is 10                     | the damage is 10 |
        | the target is under Stoneskin and bludgeoning damage and a spell attack and the damage rolled is 10                            | the damage is 10 |
        | the target is under Stoneskin and bludgeoning damage and the spell that is cast is Black Tentacles and the damage rolled is 10 | the damage is 10 |
        | the target is under Gaseous Form and the damage rolled is 10                                                                   | the damage is 5  |
        | the target is not under Gaseous Form and the damage rolled is 10                                                               | the damage is 10 |
        | the target is under Gaseous Form and the attack is magical and the damage rolled is 10                                         | the damage is 10 |
        | the target is under Gaseous Form and a spell attack and the damage rolled is 10                                                | the damage is 10 |
        | the target is under Gaseous Form and the spell that is cast is Magic Missile and the damage rolled is 10                       | the damage is 10 |
        | the target is under Wind Walk and bludgeoning damage and the damage rolled is 10                                               | the damage is 5  |
        | the target is not under Wind Walk and bludgeoning damage and the damage rolled is 10                                           | the damage is 10 |
        | the target is under Wind Walk and piercing damage and the damage rolled is 10                                                  | the damage is 5  |
        | the target is under Wind Walk and slashing damage and the damage rolled is 10                                                  | the damage is 5  |
        | the target is under Wind Walk and fire damage and the damage rolled is 10                                                      | the damage is 10 |
        | the target is under Wind Walk and bludgeoning damage and the attack is magical and the damage rolled is 10                     | the damage is 10 |
        | the target is under Wind Walk and bludgeoning damage and a spell attack and the damage rolled is 10                            | the damage is 10 |
        | the target is under Wind Walk and bludgeoning damage and the spell that is cast is Black Tentacles and the damage rolled is 10 | the damage is 10 |

  @entry:warding-bond,protection-from-energy,protection-from-poison,fire-shield,stoneskin
  Rule: Spells that give resistance

    @clause:warding-bond.resists
    Scenario: Warding Bond resists all damage
      Given the target is under Warding Bond
      Then the target is resistant

    @clause:warding-bond.shared @for:damage,fall
    Scenario: Warding Bond passes the damage on to its caster
      Given the target is under Warding Bond
      Then the verdict says: the caster of Warding Bond takes as much damage as this creature does

    @clause:protection-from-energy.resists
    Scenario: Protection from Energy resists the chosen type
      Given the target is under Protection from Energy
      And acid damage or cold damage or fire damage or lightning damage or thunder damage or damage of no stated type
      And the caster's choice covers this
      Then the target is resistant

    @clause:protection-from-poison.resists
    Scenario: Protection from Poison resists poison damage
      Given the target is under Protection from Poison
      And poison damage
      Then the target is resistant

    @clause:fire-shield.resists
    Scenario: Fire Shield resists cold if it is warm, and fire if it is chill
      Given the target is under Fire Shield
      And cold damage or fire damage
      And the caster's choice covers this
      Then the target is resistant

    @clause:stoneskin.fall @for:fall
    Scenario: Stoneskin resists the damage of a fall
      Given the target is under Stoneskin
      Then the target is resistant

    Scenario Outline: Half of 10 damage
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                               | question              | outcome                              |
        | the target is under Warding Bond and the damage rolled is 10                                                                            | I work out the damage | the damage is 5                      |
        | the target is not under Warding Bond and the damage rolled is 10                                                                        | I work out the damage | the damage is 10                     |
        | the target is under Warding Bond and the damage rolled is 10                                                                            | I work out the damage | "warding-bond.shared" applies        |
        | the target is not under Warding Bond and the damage rolled is 10                                                                        | I work out the damage | "warding-bond.shared" does not apply |
        | the target is under Protection from Energy and acid damage and the caster's choice covers this and the damage rolled is 10              | I work out the damage | the damage is 5                      |
        | the target is not under Protection from Energy and acid damage and the caster's choice covers this and the damage rolled is 10          | I work out the damage | the damage is 10                     |
        | the target is under Protection from Energy and cold damage and the caster's choice covers this and the damage rolled is 10              | I work out the damage | the damage is 5                      |
        | the target is under Protection from Energy and fire damage and the caster's choice covers this and the damage rolled is 10              | I work out the damage | the damage is 5                      |
        | the target is under Protection from Energy and lightning damage and the caster's choice covers this and the damage rolled is 10         | I work out the damage | the damage is 5                      |
        | the target is under Protection from Energy and thunder damage and the caster's choice covers this and the damage rolled is 10           | I work out the damage | the damage is 5                      |
        | the target is under Protection from Energy and damage of no stated type and the caster's choice covers this and the damage rolled is 10 | I work out the damage | the damage is 5                      |
        | the target is under Protection from Energy and force damage and the caster's choice covers this and the damage rolled is 10             | I work out the damage | the damage is 10                     |
        | the target is under Protection from Energy and acid damage and the caster's choice does not cover this and the damage rolled is 10      | I work out the damage | the damage is 10                     |
        | the target is under Protection from Poison and poison damage and the damage rolled is 10                                                | I work out the damage | the damage is 5                      |
        | the target is not under Protection from Poison and poison damage and the damage rolled is 10                                            | I work out the damage | the damage is 10                     |
        | the target is under Protection from Poison and force damage and the damage rolled is 10                                                 | I work out the damage | the damage is 10                     |
        | the target is under Fire Shield and cold damage and the caster's choice covers this and the damage rolled is 10                         | I work out the damage | the damage is 5                      |
        | the target is not under Fire Shield and cold damage and the caster's choice covers this and the damage rolled is 10                     | I work out the damage | the damage is 10                     |
        | the target is under Fire Shield and fire damage and the caster's choice covers this and the damage rolled is 10                         | I work out the damage | the damage is 5                      |
        | the target is under Fire Shield and force damage and the caster's choice covers this and the damage rolled is 10                        | I work out the damage | the damage is 10                     |
        | the target is under Fire Shield and cold damage and the caster's choice does not cover this and the damage rolled is 10                 | I work out the damage | the damage is 10                     |
        | the target is under Stoneskin and a fall of 30 feet                                                                                     | I fall                | the verdict includes "halves"        |
        | the target is not under Stoneskin and a fall of 30 feet                                                                                 | I fall                | "stoneskin.fall" does not apply      |

  @entry:silence-spell,mind-blank,shield-spell
  Rule: Spells that give immunity

    @clause:silence-spell.thunder
    Scenario: Silence makes a creature wholly inside it immune to thunder damage
      Given the target is under Silence
      And thunder damage
      Then the target is immune

    @clause:mind-blank.psychic
    Scenario: Mind Blank makes it immune to psychic damage
      Given the target is under Mind Blank
      And psychic damage
      Then the target is immune

    @clause:shield-spell.missile @for:damage,concentration,cast
    Scenario: Shield stops all the damage of Magic Missile
      Given the target is under Shield
      And the spell that is cast is Magic Missile
      Then the target is immune
      And the verdict says: Shield stops all the damage of Magic Missile

    @clause:shield-spell.force @for:damage
    Scenario: Shield stops Magic Missile and no other damage
      Given the target is under Shield
      And the spell's casting time is not known
      And force damage or damage of no stated type
      Then the verdict says: if the damage is from Magic Missile, Shield stops all of it

    Scenario Outline: None of 10 damage
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                                       | outcome                                 |
        | the target is under Silence and thunder damage and the damage rolled is 10                                      | the damage is 0                         |
        | the target is not under Silence and thunder damage and the damage rolled is 10                                  | the damage is 10                        |
        | the target is under Silence and force damage and the damage rolled is 10                                        | the damage is 10                        |
        | the target is under Mind Blank and psychic damage and the damage rolled is 10                                   | the damage is 0                         |
        | the target is not under Mind Blank and psychic damage and the damage rolled is 10                               | the damage is 10                        |
        | the target is under Mind Blank and force damage and the damage rolled is 10                                     | the damage is 10                        |
        | the target is under Shield and the spell that is cast is Magic Missile and the damage rolled is 10              | the damage is 0                         |
        | the target is under Shield and the spell that is cast is Magic Missile and the damage rolled is 10              | the verdict includes "Shield stops all" |
        | the target is not under Shield and the spell that is cast is Magic Missile and the damage rolled is 10          | the damage is 10                        |
        | the target is under Shield and the spell that is cast is Fire Bolt and the damage rolled is 10                  | the damage is 10                        |
        | the target is under Shield and force damage and the damage rolled is 10                                         | "shield-spell.force" applies            |
        | the target is not under Shield and force damage and the damage rolled is 10                                     | "shield-spell.force" does not apply     |
        | the target is under Shield and the spell that is cast is Fire Bolt and force damage and the damage rolled is 10 | "shield-spell.force" does not apply     |
        | the target is under Shield and damage of no stated type and the damage rolled is 10                             | "shield-spell.force" applies            |
        | the target is under Shield and fire damage and the damage rolled is 10                                          | "shield-spell.force" does not apply     |

  @entry:heroes-feast
  Rule: Heroes' Feast gives immunity to poison

    @clause:heroes-feast.poison
    Scenario: Heroes' Feast makes it immune to poison damage
      Given the target is under Heroes' Feast
      And poison damage
      Then the target is immune

    Scenario Outline: Poison damage after the feast
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                           | outcome          |
        | the target is under Heroes' Feast and poison damage and the damage rolled is 10     | the damage is 0  |
        | the target is not under Heroes' Feast and poison damage and the damage rolled is 10 | the damage is 10 |
        | the target is under Heroes' Feast and force damage and the damage rolled is 10      | the damage is 10 |

  @entry:fire-shield
  Rule: Fire Shield burns whoever hits it

    @clause:fire-shield.burns @for:attack
    Scenario: Fire Shield strikes back at a melee hit from within 5 feet
      Given the target is under Fire Shield
      And a melee attack
      And the target is within 5 feet
      Then the verdict says: a melee hit from within 5 feet costs the attacker 2d8 damage: fire from a warm Fire Shield, or cold from a chill one

    Scenario Outline: A blow on the flames
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                            | outcome                            |
        | the target is under Fire Shield and a melee attack and the target is 5 feet away     | "fire-shield.burns" applies        |
        | the target is not under Fire Shield and a melee attack and the target is 5 feet away | "fire-shield.burns" does not apply |
        | the target is under Fire Shield and a ranged attack and the target is 5 feet away    | "fire-shield.burns" does not apply |
        | the target is under Fire Shield and a melee attack and the target is 6 feet away     | "fire-shield.burns" does not apply |

  @entry:death-ward
  Rule: Death Ward leaves 1 hit point

    @clause:death-ward.one @group:left-standing @for:damage,concentration
    Scenario: Death Ward turns the first drop to 0 hit points into 1
      Given the target is under Death Ward
      And the hit points are at least 1
      And the hit points after the blow are 0
      Then the hit points left are 1
      And "zero.unconscious", "death.massive", "death.monster", "knock-out.result" and "concentration.felled" are set aside
      And the verdict says: Death Ward leaves it at 1 hit point, and ends

    @clause:death-ward.how @for:damage
    Scenario: Death Ward waits for a drop to 0 hit points
      Given the target is under Death Ward
      And the hit points are not given
      Then the verdict says: if this would drop it to 0 hit points, Death Ward leaves it at 1 and ends

    Scenario Outline: A killing blow on a warded creature
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                                       | outcome                                      |
        | the target is under Death Ward and 1 hit points and the damage rolled is 40 and the hit point maximum is 20     | the hit points left are 1 and it lives       |
        | the target is under Death Ward and 1 hit points and the damage rolled is 40 and the hit point maximum is 20     | the verdict includes "1 hit point, and ends" |
        | the target is not under Death Ward and 1 hit points and the damage rolled is 40 and the hit point maximum is 20 | "death-ward.one" does not apply              |
        | the target is under Death Ward and 0 hit points and the damage rolled is 40 and the hit point maximum is 20     | "death-ward.one" does not apply              |
        | the target is under Death Ward and 1 hit points and the damage rolled is 0 and the hit point maximum is 20      | "death-ward.one" does not apply              |
        | the target is under Death Ward and the damage rolled is 10                                                      | "death-ward.how" applies                     |
        | the target is not under Death Ward and the damage rolled is 10                                                  | "death-ward.how" does not apply              |
        | the target is under Death Ward and 20 hit points and the damage rolled is 10                                    | "death-ward.how" does not apply              |

  @entry:sleep-spell,hypnotic-pattern,modify-memory,hideous-laughter,dominate-beast,dominate-person,dominate-monster
  Rule: Damage shakes a creature out of some spells

    @clause:under.woken @for:damage
    Scenario: Damage ends Sleep, Hypnotic Pattern or Modify Memory
      Given the target is under Sleep, Hypnotic Pattern or Modify Memory
      And the damage rolled is not given or the damage is at least 1
      Then the verdict says: taking damage ends the spell on it

    @clause:hideous-laughter.hurt @for:damage
    Scenario: Damage gives a new save against Hideous Laughter
      Given the target is under Hideous Laughter
      And the damage rolled is not given or the damage is at least 1
      Then the verdict says: taking damage gives it a new Wisdom save against Hideous Laughter, with Advantage

    @clause:dominate.hurt @for:damage
    Scenario: Damage gives a new save against domination
      Given the target is under Dominate Beast, Dominate Person or Dominate Monster
      And the damage rolled is not given or the damage is at least 1
      Then the verdict says: taking damage gives it a new Wisdom save to end the domination

    Scenario Outline: A rude awakening
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                           | outcome                                |
        | the target is under Sleep and the damage rolled is 1                | "under.woken" applies                  |
        | the target is under Hypnotic Pattern and the damage rolled is 1     | "under.woken" applies                  |
        | the target is under Modify Memory and the damage rolled is 1        | "under.woken" applies                  |
        | the target is not under Sleep and the damage rolled is 1            | "under.woken" does not apply           |
        | the target is under Sleep                                           | "under.woken" applies                  |
        | the target is under Sleep and the damage rolled is 0                | "under.woken" does not apply           |
        | the target is under Hideous Laughter and the damage rolled is 1     | "hideous-laughter.hurt" applies        |
        | the target is not under Hideous Laughter and the damage rolled is 1 | "hideous-laughter.hurt" does not apply |
        | the target is under Hideous Laughter                                | "hideous-laughter.hurt" applies        |
        | the target is under Hideous Laughter and the damage rolled is 0     | "hideous-laughter.hurt" does not apply |
        | the target is under Dominate Beast and the damage rolled is 1       | "dominate.hurt" applies                |
        | the target is under Dominate Person and the damage rolled is 1      | "dominate.hurt" applies                |
        | the target is under Dominate Monster and the damage rolled is 1     | "dominate.hurt" applies                |
        | the target is not under Dominate Beast and the damage rolled is 1   | "dominate.hurt" does not apply         |
        | the target is under Dominate Beast                                  | "dominate.hurt" applies                |
        | the target is under Dominate Beast and the damage rolled is 0       | "dominate.hurt" does not apply         |

  @entry:chill-touch,beacon-of-hope,regenerate-spell,spare-the-dying
  Rule: Spells that change healing

    @clause:chill-touch.heal @for:heal
    Scenario: Chill Touch keeps it from regaining hit points
      Given the target is under Chill Touch
      And the healing is given or the new temporary hit points are not given
      Then it is not allowed: Chill Touch keeps it from regaining hit points

    @clause:beacon-of-hope.heal @for:heal
    Scenario: Beacon of Hope makes any healing as large as it can be
      Given the target is under Beacon of Hope
      Then the verdict says: with Beacon of Hope, count every die of healing at its highest instead of rolling it

    @clause:regenerate-spell.heal @for:death-save,heal
    Scenario: Regenerate restores 1 hit point each turn
      Given the target is under Regenerate
      Then the verdict says: as each of its turns starts, Regenerate restores 1 hit point, which wakes it from 0

    @clause:spare-the-dying.stable @for:death-save
    Scenario: Spare the Dying makes it stable
      Given the target is under Spare the Dying
      Then it is not allowed: Spare the Dying has made it stable, so it makes no death save

    Scenario Outline: Healing under a spell
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                  | question            | outcome                                |
        | the target is under Chill Touch and 5 points of healing and 5 new temporary hit points     | I heal              | it is not allowed                      |
        | the target is not under Chill Touch and 5 points of healing and 5 new temporary hit points | I heal              | it is allowed                          |
        | the target is under Chill Touch                                                            | I heal              | it is not allowed                      |
        | the target is under Chill Touch and 5 new temporary hit points                             | I heal              | it is allowed                          |
        | the target is under Beacon of Hope                                                         | I heal              | "beacon-of-hope.heal" applies          |
        | the target is not under Beacon of Hope                                                     | I heal              | "beacon-of-hope.heal" does not apply   |
        | the target is under Regenerate                                                             | I make a death save | "regenerate-spell.heal" applies        |
        | the target is not under Regenerate                                                         | I make a death save | "regenerate-spell.heal" does not apply |
        | the target is under Spare the Dying                                                        | I make a death save | it is not allowed                      |
        | the target is not under Spare the Dying                                                    | I make a death save | it is allowed                          |
